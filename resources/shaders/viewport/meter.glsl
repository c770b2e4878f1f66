// What a graph that is being measured reads in place of the lights and the camera. meter.frag has them.
#define light_direction meter_light()
#define light_color meter_light_color
#define ctx_main_light_direction meter_light()
#define ctx_main_light_color meter_light_color
#define ctx_ambient meter_ambient
#define ctx_view meter_view()
#define ctx_camera_right cross(meter_up(), meter_view())
#define ctx_camera_up meter_up()
#define ctx_pixel meter_pixel
