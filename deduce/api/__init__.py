"""The Python interface. `deduce` exports its public names, and the commands are thin shells over it."""
