"""The proof file, its DAG and the independent checker."""
