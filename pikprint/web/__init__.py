"""The web edition: the studio as static files, with this package running in a web worker.

`building` writes the site. `worker` is what runs in the browser.
"""
