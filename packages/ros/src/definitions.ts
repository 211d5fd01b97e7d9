import { refuse } from '@scenewise/formats/frames';

const header = 'std_msgs/Header header';
const pose = 'geometry_msgs/Pose';
const xyz = 'float64 x, float64 y, float64 z';

/** The fields of the standard messages that are read and written here, as of ROS 2 Humble. */
const standardFields = new Map(
  Object.entries({
    'builtin_interfaces/Time': 'int32 sec, uint32 nanosec',
    'builtin_interfaces/Duration': 'int32 sec, uint32 nanosec',
    'std_msgs/Header': 'builtin_interfaces/Time stamp, string frame_id',
    'std_msgs/String': 'string data',
    'std_msgs/ColorRGBA': 'float32 r, float32 g, float32 b, float32 a',
    'geometry_msgs/Point': xyz,
    'geometry_msgs/Vector3': xyz,
    'geometry_msgs/Quaternion': `${xyz}, float64 w`,
    'geometry_msgs/Pose': 'geometry_msgs/Point position, geometry_msgs/Quaternion orientation',
    'geometry_msgs/PoseWithCovariance': `${pose} pose, float64[36] covariance`,
    'geometry_msgs/Transform':
      'geometry_msgs/Vector3 translation, geometry_msgs/Quaternion rotation',
    'geometry_msgs/TransformStamped': `${header}, string child_frame_id, geometry_msgs/Transform transform`,
    'tf2_msgs/TFMessage': 'geometry_msgs/TransformStamped[] transforms',
    'sensor_msgs/Image': `${header}, uint32 height, uint32 width, string encoding,
      uint8 is_bigendian, uint32 step, uint8[] data`,
    'sensor_msgs/CompressedImage': `${header}, string format, uint8[] data`,
    'sensor_msgs/RegionOfInterest':
      'uint32 x_offset, uint32 y_offset, uint32 height, uint32 width, bool do_rectify',
    'sensor_msgs/CameraInfo': `${header}, uint32 height, uint32 width, string distortion_model,
      float64[] d, float64[9] k, float64[9] r, float64[12] p, uint32 binning_x, uint32 binning_y,
      sensor_msgs/RegionOfInterest roi`,
    'sensor_msgs/PointField': 'string name, uint32 offset, uint8 datatype, uint32 count',
    'sensor_msgs/PointCloud2': `${header}, uint32 height, uint32 width,
      sensor_msgs/PointField[] fields, bool is_bigendian, uint32 point_step, uint32 row_step,
      uint8[] data, bool is_dense`,
    'sensor_msgs/LaserScan': `${header}, float32 angle_min, float32 angle_max,
      float32 angle_increment, float32 time_increment, float32 scan_time, float32 range_min,
      float32 range_max, float32[] ranges, float32[] intensities`,
    'nav_msgs/MapMetaData': `builtin_interfaces/Time map_load_time, float32 resolution,
      uint32 width, uint32 height, ${pose} origin`,
    'nav_msgs/OccupancyGrid': `${header}, nav_msgs/MapMetaData info, int8[] data`,
    'visualization_msgs/UVCoordinate': 'float32 u, float32 v',
    'visualization_msgs/MeshFile': 'string filename, uint8[] data',
    'visualization_msgs/Marker': `${header}, string ns, int32 id, int32 type, int32 action,
      ${pose} pose, geometry_msgs/Vector3 scale, std_msgs/ColorRGBA color,
      builtin_interfaces/Duration lifetime, bool frame_locked, geometry_msgs/Point[] points,
      std_msgs/ColorRGBA[] colors, string texture_resource, sensor_msgs/CompressedImage texture,
      visualization_msgs/UVCoordinate[] uv_coordinates, string text, string mesh_resource,
      visualization_msgs/MeshFile mesh_file, bool mesh_use_embedded_materials`,
    'visualization_msgs/MarkerArray': 'visualization_msgs/Marker[] markers',
    'vision_msgs/ObjectHypothesis': 'string class_id, float64 score',
    'vision_msgs/ObjectHypothesisWithPose':
      'vision_msgs/ObjectHypothesis hypothesis, geometry_msgs/PoseWithCovariance pose',
    'vision_msgs/BoundingBox3D': `${pose} center, geometry_msgs/Vector3 size`,
    'vision_msgs/Detection3D': `${header}, vision_msgs/ObjectHypothesisWithPose[] results,
      vision_msgs/BoundingBox3D bbox, string id`,
    'vision_msgs/Detection3DArray': `${header}, vision_msgs/Detection3D[] detections`,
    'geometry_msgs/Twist': 'geometry_msgs/Vector3 linear, geometry_msgs/Vector3 angular',
    'geometry_msgs/TwistStamped': `${header}, geometry_msgs/Twist twist`,
    'rosgraph_msgs/Clock': 'builtin_interfaces/Time clock',
    'diagnostic_msgs/KeyValue': 'string key, string value',
    'diagnostic_msgs/DiagnosticStatus': `uint8 level, string name, string message,
      string hardware_id, diagnostic_msgs/KeyValue[] values`,
    'diagnostic_msgs/DiagnosticArray': `${header}, diagnostic_msgs/DiagnosticStatus[] status`,
    'geometry_msgs/PoseArray': `${header}, ${pose}[] poses`,
    'geometry_msgs/PoseWithCovarianceStamped': `${header}, geometry_msgs/PoseWithCovariance pose`,
    'fiducial_msgs/FiducialTransform': `int32 fiducial_id, geometry_msgs/Transform transform,
      float64 image_error, float64 object_error, float64 fiducial_area`,
    'fiducial_msgs/FiducialTransformArray': `${header}, int32 image_seq,
      fiducial_msgs/FiducialTransform[] transforms`,
    'apriltag_ros/AprilTagDetection':
      'int32[] id, float64[] size, geometry_msgs/PoseWithCovarianceStamped pose',
    'apriltag_ros/AprilTagDetectionArray': `${header}, apriltag_ros/AprilTagDetection[] detections`,
  }),
);

/** Before Humble, a detection also held the points that it was found in. */
const earlierDetections = ['bool is_tracking, string tracking_id', 'string tracking_id'].map(
  (end) => `${header}, vision_msgs/ObjectHypothesisWithPose[] results,
    vision_msgs/BoundingBox3D bbox, sensor_msgs/PointCloud2 source_cloud, ${end}`,
);

/** Each form that a type has had in ROS 2, newest first. Bags from before Iron do not say which. */
export function definitionsOf(type: string): string[] {
  const earlier = earlierDetections.map((fields) =>
    definitionOf(type, new Map(standardFields).set('vision_msgs/Detection3D', fields)),
  );
  return [...new Set([definitionOf(type), ...earlier])];
}

/** A type's definition followed by those that it uses, as bags store them. */
export function definitionOf(type: string, known = standardFields): string {
  const types = new Set([type]);
  const sections = [];
  for (const name of types) {
    const fields = known.get(name) ?? refuse(`there is no definition of ${name}`);
    for (const used of fields.match(/\w+\/\w+/g) ?? []) types.add(used);
    const title = name === type ? '' : `${'='.repeat(80)}\nMSG: ${name}\n`;
    sections.push(`${title}${fields.replace(/,\s*/g, '\n')}\n`);
  }
  return sections.join('');
}
