# Instead of nav2.yaml's static layer: nav2 itself remembers what each frame marks and clears.
# A covered camera still sends clouds, so add the watchdog of nav2.yaml here too.

local_costmap:
  local_costmap:
    ros__parameters:
      plugins: ['depth_layer', 'inflation_layer']
      # The camera needs its own layer. A lidar in this one would clear the low obstacles and
      # drops that it cannot see.
      depth_layer:
        plugin: 'nav2_costmap_2d::ObstacleLayer'
        # Both clouds hold points at ground level, so each least height is below zero.
        min_obstacle_height: -0.5
        max_obstacle_height: 2.0
        # A source keeps only its newest message. With several cameras, set its
        # observation_persistence to a little more than the time between one camera's frames.
        # If the depth is a cloud in another frame, set its sensor_frame to the camera's frame.
        observation_sources: hazards ground
        hazards:
          topic: /scenewise/marking
          data_type: PointCloud2
          marking: true
          clearing: false
          min_obstacle_height: -0.5
          # A source's default is 0.
          max_obstacle_height: 2.0
          obstacle_max_range: 2.5
          expected_update_rate: 1.0
        ground:
          topic: /scenewise/clearing
          data_type: PointCloud2
          marking: false
          clearing: true
          min_obstacle_height: -0.5
          max_obstacle_height: 2.0
          raytrace_max_range: 3.0
      inflation_layer:
        plugin: 'nav2_costmap_2d::InflationLayer'
