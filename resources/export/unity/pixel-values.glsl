float ctx_front = @FRONT@;
vec2 ctx_pixel = (i.clip_place.xy * vec2(1.0, _ProjectionParams.x) / i.clip_place.w * 0.5 + 0.5) * _ScreenParams.xy;
