"""Which build of the engine is running."""

# This module is compiled whenever the engine is.
COMPILED = not __file__.endswith(".py")
