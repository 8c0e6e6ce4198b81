"""The contract's documentation: Markdown pages from the contract's data, and a site from those pages."""
