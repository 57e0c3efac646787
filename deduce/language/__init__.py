"""Rule files: schema, expressions, polarity and selection."""
