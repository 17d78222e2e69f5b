"""Hands as poker sites write them.

Each reader splits a file into hands, and takes each down in a `Transcript`, which `assembly` makes
into a `WrittenHand`. `unread` knows the files that we only name.
"""
