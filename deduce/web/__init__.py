"""The workbench: a local web app over the public API."""
