"""Text and figures set into columns and pages, whatever they are about."""
