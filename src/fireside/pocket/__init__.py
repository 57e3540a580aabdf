"""What a table needs from a browser. This runs in the pocket edition's worker, under Pyodide."""
