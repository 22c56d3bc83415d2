# Python avverte che qui serve ==, ma non fra le stampe.
x = 1
if x is 1:
    print("uno")
