// This file, corner.glsl, pixel.glsl and context.glsl hold one declaration a line. A stage gets those that it needs.
vec4 host_eye = host_orthographic ? vec4(host_back, 0.0) : vec4(host_camera, 1.0);
vec4 host_lens = (host_orthographic ? vec4(0.0, 0.0, 0.0, 1.0) : vec4(-host_back, dot(host_camera, host_back))) / host_zoom;
float host_volume = dot(cross(host_x, host_y), host_z);
float host_handedness = host_volume < 0.0 ? -1.0 : 1.0;
