"""The games' rules, tables and file formats. Nothing here knows Django, a clock or chance."""
