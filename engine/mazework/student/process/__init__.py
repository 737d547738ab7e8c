"""The processes that programs run in under `mazework judge`. The browser never loads them."""
