#define _LightColor0 (stand_in_colors[0])
