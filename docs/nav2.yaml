# Scenewise in nav2, for Humble and Jazzy. Merge these settings into your own parameter file.
# They go with `scenewise serve --ros2 --fixed-frame odom`. costmap.md gives the reasons.

local_costmap:
  local_costmap:
    ros__parameters:
      global_frame: odom
      rolling_window: true
      update_frequency: 10.0
      # The same cells as Scenewise's map. With larger ones, thin obstacles fall between them.
      resolution: 0.05
      # With these two, the depth layer only ever adds hazards, wherever it stands in the list.
      track_unknown_space: false
      use_maximum: true
      # Keep your lidar's layer in this list, anywhere before the inflation layer.
      plugins: ['depth_layer', 'depth_watchdog', 'inflation_layer']
      depth_layer:
        plugin: 'nav2_costmap_2d::StaticLayer'
        map_topic: /scenewise/map
        map_subscribe_transient_local: true
      # It marks nothing. Without a heartbeat the costmap is not current, and the controller waits.
      depth_watchdog:
        plugin: 'nav2_costmap_2d::ObstacleLayer'
        footprint_clearing_enabled: false
        observation_sources: heartbeat
        heartbeat:
          topic: /scenewise/heartbeat
          data_type: LaserScan
          marking: true
          # Seconds, in spite of the name.
          expected_update_rate: 0.5
      inflation_layer:
        plugin: 'nav2_costmap_2d::InflationLayer'

# Humble's controller sends nothing while it waits, not even a stop. The smoother then brakes.
velocity_smoother:
  ros__parameters:
    velocity_timeout: 0.25

# From Jazzy on, a source that times out stops every motion, that of recoveries too.
# Humble's monitor passes over such a source.
collision_monitor:
  ros__parameters:
    # Keep your own sources in this list.
    observation_sources: ['depth_heartbeat']
    depth_heartbeat:
      type: scan
      topic: /scenewise/heartbeat
      source_timeout: 0.5
