// PCL's two usual routes from points to ground and obstacle clusters, as the benchmark's peer.
//
//   driver organised|voxel NAME=VALUE... < frames > results
//
// A frame is its width and height (uint32), then x, y, z per pixel (float32, optical frame, NaN
// where invalid). A result is the least time of `repeats` runs in milliseconds (float64), the
// number of clusters (uint32), then one byte per pixel: 1 for ground, otherwise 0.
#include <pcl/features/integral_image_normal.h>
#include <pcl/filters/voxel_grid.h>
#include <pcl/segmentation/euclidean_cluster_comparator.h>
#include <pcl/segmentation/extract_clusters.h>
#include <pcl/segmentation/organized_connected_component_segmentation.h>
#include <pcl/segmentation/organized_multi_plane_segmentation.h>
#include <pcl/segmentation/sac_segmentation.h>

#include <chrono>
#include <cstdio>
#include <map>

using Point = pcl::PointXYZ;
using Cloud = pcl::PointCloud<Point>;
using Labels = pcl::PointCloud<pcl::Label>;
using Settings = std::map<std::string, double>;

struct Result {
  std::vector<std::uint8_t> ground;
  std::uint32_t clusters = 0;
};

const Eigen::Vector3f kUp(0, -1, 0);
const Eigen::Vector4f kNoPlane = Eigen::Vector4f::Constant(NAN);

bool IsNear(const Eigen::Vector4f& plane, const Point& p, float band) {
  return std::abs(plane[0] * p.x + plane[1] * p.y + plane[2] * p.z + plane[3]) < band;
}

std::vector<std::uint8_t> MarkGround(const Cloud& cloud, const Eigen::Vector4f& plane, float band) {
  std::vector<std::uint8_t> ground(cloud.size());
  for (std::size_t i = 0; i < cloud.size(); ++i) ground[i] = IsNear(plane, cloud[i], band);
  return ground;
}

// Of the planes that face up, the largest among those about as low as the lowest.
Eigen::Vector4f FindLowestPlane(const Cloud::ConstPtr& cloud, const Settings& settings) {
  auto normals = pcl::make_shared<pcl::PointCloud<pcl::Normal>>();
  pcl::IntegralImageNormalEstimation<Point, pcl::Normal> estimation;
  estimation.setNormalEstimationMethod(estimation.AVERAGE_3D_GRADIENT);
  estimation.setMaxDepthChangeFactor(settings.at("depthChange"));
  estimation.setNormalSmoothingSize(settings.at("smoothing"));
  estimation.setInputCloud(cloud);
  estimation.compute(*normals);

  pcl::OrganizedMultiPlaneSegmentation<Point, pcl::Normal, pcl::Label> segmentation;
  segmentation.setMinInliers(settings.at("minShare") * cloud->size());
  segmentation.setAngularThreshold(pcl::deg2rad(settings.at("normalDegrees")));
  segmentation.setDistanceThreshold(settings.at("planeDistance"));
  segmentation.setMaximumCurvature(0.01);
  segmentation.setInputNormals(normals);
  segmentation.setInputCloud(cloud);
  std::vector<pcl::ModelCoefficients> models;
  std::vector<pcl::PointIndices> inliers;
  segmentation.segment(models, inliers);

  std::vector<std::pair<Eigen::Vector4f, std::size_t>> level;
  float lowest = 0;
  for (std::size_t i = 0; i < models.size(); ++i) {
    Eigen::Vector4f plane(models[i].values.data());
    if (plane[3] < 0) plane = -plane;
    if (plane.head<3>().dot(kUp) < std::cos(pcl::deg2rad(settings.at("tiltDegrees")))) continue;
    level.emplace_back(plane, inliers[i].indices.size());
    lowest = std::max(lowest, plane[3]);
  }
  std::pair<Eigen::Vector4f, std::size_t> best(kNoPlane, 0);
  for (const auto& candidate : level) {
    const bool low = candidate.first[3] > lowest - settings.at("heightSlack");
    if (low && candidate.second > best.second) best = candidate;
  }
  return best.first;
}

Result Organised(const Cloud::ConstPtr& cloud, const Settings& settings) {
  Result result{MarkGround(*cloud, FindLowestPlane(cloud, settings), settings.at("band"))};
  auto labels = pcl::make_shared<Labels>(cloud->width, cloud->height);
  for (std::size_t i = 0; i < cloud->size(); ++i) (*labels)[i].label = result.ground[i];

  auto comparator = pcl::make_shared<pcl::EuclideanClusterComparator<Point, pcl::Label>>();
  comparator->setInputCloud(cloud);
  comparator->setLabels(labels);
  comparator->setExcludeLabels(pcl::make_shared<std::set<std::uint32_t>>(std::set<std::uint32_t>{1}));
  comparator->setDistanceThreshold(settings.at("clusterDistance"), false);
  pcl::OrganizedConnectedComponentSegmentation<Point, pcl::Label> components(comparator);
  components.setInputCloud(cloud);
  Labels componentLabels;
  std::vector<pcl::PointIndices> clusters;
  components.segment(componentLabels, clusters);
  for (const auto& cluster : clusters) result.clusters += cluster.indices.size() >= 10;
  return result;
}

Result Voxel(const Cloud::ConstPtr& cloud, const Settings& settings) {
  const float leaf = settings.at("leaf"), band = settings.at("band");
  auto voxels = pcl::make_shared<Cloud>();
  pcl::VoxelGrid<Point> grid;
  grid.setLeafSize(leaf, leaf, leaf);
  grid.setInputCloud(cloud);
  grid.filter(*voxels);

  pcl::SACSegmentation<Point> ransac;
  ransac.setModelType(pcl::SACMODEL_PERPENDICULAR_PLANE);
  ransac.setMethodType(pcl::SAC_RANSAC);
  ransac.setAxis(kUp);
  ransac.setEpsAngle(pcl::deg2rad(settings.at("tiltDegrees")));
  ransac.setDistanceThreshold(settings.at("planeDistance"));
  ransac.setMaxIterations(settings.at("iterations"));
  ransac.setInputCloud(voxels);
  pcl::ModelCoefficients model;
  pcl::PointIndices inliers;
  ransac.segment(inliers, model);
  const Eigen::Vector4f plane = model.values.empty() ? kNoPlane : Eigen::Vector4f(model.values.data());

  auto rest = pcl::make_shared<Cloud>();
  for (const Point& voxel : *voxels) {
    if (!IsNear(plane, voxel, band)) rest->push_back(voxel);
  }
  std::vector<pcl::PointIndices> clusters;
  pcl::EuclideanClusterExtraction<Point> extraction;
  extraction.setClusterTolerance(2 * leaf);
  extraction.setMinClusterSize(10);
  extraction.setInputCloud(rest);
  if (!rest->empty()) extraction.extract(clusters);
  return {MarkGround(*cloud, plane, band), static_cast<std::uint32_t>(clusters.size())};
}

Cloud::Ptr ReadFrame() {
  std::uint32_t size[2];
  if (std::fread(size, sizeof size, 1, stdin) != 1) return nullptr;
  auto cloud = pcl::make_shared<Cloud>(size[0], size[1]);
  cloud->is_dense = false;
  for (Point& point : *cloud) {
    if (std::fread(point.data, sizeof(float), 3, stdin) != 3) return nullptr;
  }
  return cloud;
}

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const auto route = std::string(argv[1]) == "organised" ? Organised : Voxel;
  Settings settings;
  for (const std::string& pair : std::vector<std::string>(argv + 2, argv + argc)) {
    settings[pair.substr(0, pair.find('='))] = std::stod(pair.substr(pair.find('=') + 1));
  }
  pcl::console::setVerbosityLevel(pcl::console::L_ALWAYS);

  while (const Cloud::ConstPtr cloud = ReadFrame()) {
    Result result;
    double least = INFINITY;
    for (int run = 0; run < settings.at("repeats"); ++run) {
      const auto start = std::chrono::steady_clock::now();
      result = route(cloud, settings);
      const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
      least = std::min(least, time.count());
    }
    std::fwrite(&least, sizeof least, 1, stdout);
    std::fwrite(&result.clusters, sizeof result.clusters, 1, stdout);
    std::fwrite(result.ground.data(), 1, result.ground.size(), stdout);
  }
}
