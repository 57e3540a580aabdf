"""Sharing deals among processes or a cluster, and stopping at Ctrl-C."""
