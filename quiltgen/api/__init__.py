"""One function per job, returning data or bytes. A module imports only what its job needs."""
