"""Trains the local judge: examples from labelled plans, an adapter, and its calibration."""
