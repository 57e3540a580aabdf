import gc

# The default has the collector take about a tenth of the tests' time.
gc.set_threshold(50_000, 10, 20)
