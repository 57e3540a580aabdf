"""Roof for people: what is shown, said, advised, taught and measured."""
