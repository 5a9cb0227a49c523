"""Discovery: searches the web for more shops that sell what a watcher wants."""
