import libgeom
import numpy as np

gradients = np.eye(3) + np.random.default_rng(1).uniform(-0.2, 0.2, (100_000, 3, 3))

rotations, stretches = libgeom.polar(gradients)
values, vectors = libgeom.eigh(stretches)
strains = libgeom.sym.log(stretches)

turn = libgeom.quat.from_euler([np.pi / 2, 0, 0], "ZXZ")
turned = libgeom.quat.rotate(turn, [1, 0, 0])  # 0, 1, 0

image = np.array([[0.0, 1.0], [2.0, 3.0]])
samples = libgeom.map_coordinates(image, [[0.5, 2], [0.5, 0]], order=1)  # 1.5, and 0 outside

points = vectors[:1000, 0]
distances, indices = libgeom.KDTree(points).query(points, k=16)

corner = libgeom.Mesh(np.eye(4, 3, -1), [[0, 2, 1], [0, 1, 3], [1, 2, 3], [0, 3, 2]])
depth = corner.signed_distance([0.125, 0.25, 0.25])  # -0.125
