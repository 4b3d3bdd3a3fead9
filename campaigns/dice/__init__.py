"""Dice on the pages: free rolls, typed-in real dice, odds, and a roll shown as its terms."""
