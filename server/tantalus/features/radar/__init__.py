"""The stock radar: what aggregators say of shops that a watcher cannot all read, and of release days."""
