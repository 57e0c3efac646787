"""What rules cannot say locally. Each module runs under both backends, and provides:

- `__all__`: the functions that generated code may call;
- `TABLES`: the fields of `deduce.engine.tables` that they read;
- optionally `Scratch`, a subclass of `Memory` with working arrays, and `scratch(board, room)`, their lengths
  or contents;
- optionally `NEEDS`: the other modules that it calls.

`deduce.engine.explain.builtins` has what each must cite.
"""
