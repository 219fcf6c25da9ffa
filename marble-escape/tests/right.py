# A right solution. The tests of `judge` plant faults in it, and `bench` times it.
rows, cols = map(int, input().split())
board = "".join(input().strip() for _ in range(rows))
hole = board.index("O")


def roll(cell, step):
    while cell != hole and board[cell + step] != "#":
        cell += step
    return cell


def fewest():
    red, blue = board.index("R"), board.index("B")
    seen, queue = {(red, blue)}, [(red, blue, 0)]
    for red, blue, tilts in queue:
        if tilts == 10:
            break
        for step in (-cols, cols, -1, 1):
            to_red, to_blue = roll(red, step), roll(blue, step)
            if to_blue == hole:
                continue
            if to_red == hole:
                return tilts + 1
            if to_red == to_blue and (blue - red) * step > 0:
                to_red -= step
            elif to_red == to_blue:
                to_blue -= step
            if (to_red, to_blue) not in seen:
                seen.add((to_red, to_blue))
                queue.append((to_red, to_blue, tilts + 1))
    return -1


print(fewest())
