"""Browser tests over https, through a tunnel."""
