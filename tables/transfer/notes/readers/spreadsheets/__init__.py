"""From a CSV file or a workbook to a record for each row."""
