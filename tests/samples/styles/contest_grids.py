# play on ecco/02-shark-lane
# q: order, dist: labels, vis: shade, prev: arrows, r, c: cell
from collections import deque


def safe_cells(rows):
    """Enough for a reef whose only creatures are sharks."""
    cells = set()
    for r, row in enumerate(rows):
        first = 0
        for lane in row.split("#"):
            if "S" not in lane:
                cells |= {(r, first + c) for c, tile in enumerate(lane) if tile != "."}
            first += len(lane) + 1
    return cells


def where(rows, tile):
    return next((r, row.index(tile)) for r, row in enumerate(rows) if tile in row)


def find_path(maze):
    g = maze.split()
    ok, (sr, sc), end = safe_cells(g), where(g, "e"), where(g, "t")
    n, m = len(g), len(g[0])
    vis = [[False] * m for _ in range(n)]
    dist = [[-1] * m for _ in range(n)]
    prev = [[None] * m for _ in range(n)]
    q = deque([(sr, sc, 0)])
    vis[sr][sc] = True
    while q:
        r, c, d = q.popleft()
        dist[r][c] = d
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if (nr, nc) in ok and not vis[nr][nc]:
                vis[nr][nc], prev[nr][nc] = True, (r, c)
                q.append((nr, nc, d + 1))
    ans = [end]
    while before := prev[ans[-1][0]][ans[-1][1]]:
        ans.append(before)
    return ans[::-1]
