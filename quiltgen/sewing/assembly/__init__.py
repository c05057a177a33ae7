"""From a quilt to the tree of parts that it is sewn from."""
