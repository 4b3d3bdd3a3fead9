"""Form fields and widgets for all apps, and the forms for campaigns and seats."""
