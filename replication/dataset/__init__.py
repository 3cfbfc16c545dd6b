"""Rows and attributes: ARFF, CSV and spreadsheets, and Weka's ways of splitting them."""
