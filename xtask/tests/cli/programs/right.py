from math import comb

print(comb(int(input()) + 9, 9) % 10007)
