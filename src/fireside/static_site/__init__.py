"""Building the pocket edition: a folder with the page, the engine and Pyodide."""
