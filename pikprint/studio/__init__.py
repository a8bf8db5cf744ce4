"""The same kit in a browser: a local server, and the page in `static`."""
