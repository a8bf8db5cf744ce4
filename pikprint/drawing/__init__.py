"""The drawing machinery: the only package that knows ReportLab, fonts and picture formats."""
