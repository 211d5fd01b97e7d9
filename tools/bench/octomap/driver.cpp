// OctoMap's faster, discretised insertion of whole clouds, as the benchmark's peer.
//
//   driver RESOLUTION RANGE [grid] < frames > results
//
// A frame is its number of points (uint32), the camera's position (3 float32), then x, y, z of each
// point in the fixed frame (float32). A result is the processor time of one insertion in
// milliseconds (float64). Reading the points and moving them into the fixed frame are not timed.
// With `grid`, the middle of each voxel follows as x, y, z, and 1 if it is occupied or else 0 (4 float32).
#include <octomap/octomap.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

int main(int count, char** arguments) {
  if (count < 3) return 2;
  octomap::OcTree tree(std::atof(arguments[1]));
  const double range = std::atof(arguments[2]);
  std::uint32_t size;
  while (std::fread(&size, sizeof size, 1, stdin) == 1) {
    std::vector<float> values(3 * (size + 1));
    if (std::fread(values.data(), sizeof(float), values.size(), stdin) != values.size()) return 1;
    const octomap::point3d origin(values[0], values[1], values[2]);
    octomap::Pointcloud cloud;
    cloud.reserve(size);
    for (std::size_t at = 3; at < values.size(); at += 3)
      cloud.push_back(values[at], values[at + 1], values[at + 2]);

    // Lazy evaluation leaves the inner nodes for later, which only favours the peer.
    const std::clock_t start = std::clock();
    tree.insertPointCloud(cloud, origin, range, /*lazy_eval=*/true, /*discretize=*/true);
    const double milliseconds = 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC;
    std::fwrite(&milliseconds, sizeof milliseconds, 1, stdout);
  }
  if (count > 3) {
    tree.expand();
    for (auto leaf = tree.begin_leafs(); leaf != tree.end_leafs(); ++leaf) {
      const octomap::point3d middle = leaf.getCoordinate();
      const float voxel[] = {middle.x(), middle.y(), middle.z(), float(tree.isNodeOccupied(*leaf))};
      std::fwrite(voxel, sizeof voxel, 1, stdout);
    }
  }
  return tree.size() > 0 ? 0 : 1;
}
