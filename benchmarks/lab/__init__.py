"""Whether the lab's statistics are honest, and how it scales."""
