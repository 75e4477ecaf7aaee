"""The synthesis library: signal processing, foley and instruments."""
