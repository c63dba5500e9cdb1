"""Fine-tuning. The only package that imports torch."""
