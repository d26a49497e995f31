"""KDTree beside scipy's, and Mesh and Boxes against closed forms."""

import os
import pickle
import threading

import libgeom
import numpy as np
import pytest
from samples import assert_near
from scipy.spatial import KDTree

each_space = pytest.mark.parametrize("m, boxsize", [(1, None), (2, None), (3, None), (1, 1), (2, 1), (3, [1, 0, 2])])


@each_space
@pytest.mark.parametrize("k", [1, 5, [1], [4, 2], 400])
@pytest.mark.parametrize("bound", [np.inf, 0.1, 0])
def test_query(random, m, boxsize, k, bound):
    data = random.random((300, m))
    for x in (random.random((4, 5, m)), random.random(m), data[:3], np.empty((0, m))):
        ours, theirs = (
            kind(data, boxsize=boxsize).query(x, k, distance_upper_bound=bound) for kind in (libgeom.KDTree, KDTree)
        )
        assert type(ours[0]) is type(theirs[0]) and np.shape(ours[0]) == np.shape(theirs[0])
        np.testing.assert_allclose(ours[0], theirs[0], 0, 1e-15)
        np.testing.assert_equal(ours[1], theirs[1])


def test_the_bound_is_exclusive_and_the_ball_is_not(real):
    tree = libgeom.KDTree([[0, 0], [3, 4]], dtype=real)
    assert tree.query([0, 0], 2, distance_upper_bound=5)[1].tolist() == [0, 2]
    assert tree.query([0, 0], 2, distance_upper_bound=5 + 1e-12)[1].tolist() == [0, 1]
    assert tree.query_ball_point([0, 0], 5) == [0, 1]
    assert tree.query_ball_point([[0, 0], [3, 4]], [5, 4]).tolist() == [[0, 1], [1]]


@each_space
def test_query_ball_point(random, m, boxsize):
    data, x = random.random((300, m)), random.random((4, 5, m))
    ours, theirs = libgeom.KDTree(data, boxsize=boxsize), KDTree(data, boxsize=boxsize)
    for r in (0.2, 0, random.random(5) / 3):
        assert ours.query_ball_point(x, r, workers=2).tolist() == theirs.query_ball_point(x, r).tolist()
        np.testing.assert_equal(*(each.query_ball_point(x, r, return_length=True) for each in (ours, theirs)))
    assert ours.query_ball_point(x[0, 0], 0.3) == theirs.query_ball_point(x[0, 0], 0.3, return_sorted=True)
    offsets, indices = ours.query_ball_arrays(x, 0.2)
    assert sorted(indices[offsets[7] : offsets[8]]) == sorted(theirs.query_ball_point(x[1, 2], 0.2))


def test_what_else_scipy_allows():
    tree = libgeom.KDTree([[1], [3], [7]])
    assert tree.query(4, k=2.0, workers=None)[1].tolist() == [1, 0]
    assert (tree.mins, tree.maxes) == (1, 7)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_fork_may_come_while_another_thread_searches(random):
    points, stop = random.random((20000, 3)), threading.Event()
    tree = libgeom.KDTree(points)

    def search():
        while not stop.is_set():
            tree.query(points, 4, workers=2)

    worker, statuses = threading.Thread(target=search), []
    worker.start()
    for _ in range(10):
        if (child := os.fork()) == 0:
            try:
                os._exit(int(tree.query(points[5], workers=2)[1]))
            finally:
                os._exit(1)
        statuses.append(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    stop.set()
    worker.join()
    assert statuses == [5] * 10


def test_an_empty_tree_and_a_pickled_one(random):
    assert libgeom.KDTree(np.empty((0, 3))).query([0, 0, 0]) == (np.inf, 0)
    tree = libgeom.KDTree(random.random((50, 2)), boxsize=1)
    np.testing.assert_equal(pickle.loads(pickle.dumps(tree)).query([0, 0], 9), tree.query([0, 0], 9))


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda tree: libgeom.KDTree(tree.data, 10), "leafsize"),
        (lambda tree: libgeom.KDTree(tree.data, balanced_tree=False), "balanced_tree"),
        (lambda tree: libgeom.KDTree(np.ones((5, 4))), r"\(5, 4\)"),
        (lambda tree: libgeom.KDTree([[np.nan, 0]]), "data is not all finite"),
        (lambda tree: libgeom.KDTree(tree.data, boxsize=-1), "boxsize"),
        (lambda tree: tree.query([0, 0, np.inf]), "x is not all finite"),
        (lambda tree: tree.query([0, 0]), r"\(2,\)"),
        (lambda tree: tree.query([0, 0, 0], p=1), "p=1"),
        (lambda tree: tree.query([0, 0, 0], k=0), "k=0"),
        (lambda tree: tree.query([0, 0, 0], workers=0), "workers"),
        (lambda tree: tree.query_ball_point([0, 0, 0], -1), "r is negative"),
        (lambda tree: libgeom.Mesh(tree.data, [[0, 1, 2]]).any_hit([0, 0, 0], tree.data, t_max=np.ones(3)), "t_max"),
        (lambda tree: libgeom.Mesh(tree.data, [[0, 1, 3]]), "face 0"),
        (lambda tree: libgeom.Mesh(tree.data, [[0, 1, 1.5]]), "faces has the type float"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        call(libgeom.KDTree(np.eye(3)))


def test_mesh(random, real):
    corners = np.array([[x, y, z] for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)], real)
    quads = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]], np.uint16)
    cube = pickle.loads(pickle.dumps(libgeom.Mesh(corners, np.concatenate([quads[:, :3], quads[:, [0, 2, 3]]]))))
    assert cube.open_edges == 0

    points = random.uniform(-2, 2, (10, 20, 3)).astype(real)
    depth = abs(points).max(-1) - 1
    distance = np.where(depth < 0, depth, np.linalg.norm(points - points.clip(-1, 1), axis=-1))
    assert_near(cube.signed_distance(points), distance)
    assert_near(cube.winding_number(points), 1.0 * (depth < 0))
    assert_near(np.linalg.norm(cube.closest_point(points).points - points, axis=-1), abs(distance))
    assert cube.closest_point([9, 9, 9], radius=np.array(1.0)).faces == -1

    origins = [[0.5, 0.25, 5], [3, 0, 5]]
    hits = cube.first_hit(origins, [0, 0, -2])
    assert hits.t.tolist() == [2, np.inf] and hits.faces[1] == -1
    weights = [1 - hits.u[0] - hits.v[0], hits.u[0], hits.v[0]]
    assert_near(np.array(weights, real) @ corners[cube.faces[hits.faces[0]]], [0.5, 0.25, 1])
    assert cube.any_hit(origins, [0, 0, -2]).tolist() == [True, False]
    assert not cube.any_hit(origins[0], [0, 0, -2], t_max=1.5)


@pytest.mark.parametrize("dimension", [2, 3])
def test_boxes(random, real, dimension):
    lower = random.random((60, dimension)).astype(real)
    upper = lower + real(0.3)
    meets = ((lower[:, None] <= upper) & (lower <= upper[:, None])).all(-1)
    boxes = libgeom.Boxes(lower, upper)
    for (offsets, indices), expected in ((boxes.overlaps(lower, upper), meets), (boxes.pairs(), np.triu(meets, 1))):
        assert [sorted(each) for each in np.split(indices, offsets[1:-1])] == [
            list(np.flatnonzero(row)) for row in expected
        ]
