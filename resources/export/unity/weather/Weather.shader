// Exported by Inkfrost. Exporting again replaces this file.
Shader "@SHADER@"
{
    Properties
    {
        _flake_color ("Flake Color", Color) = (1, 1, 1, 1)
    }

    SubShader
    {
        Tags { "Queue" = "Transparent+100" "DisableBatching" = "True" }

        CGINCLUDE
        #include "UnityCG.cginc"
        #define vec2 float2
        #define vec3 float3
        #define vec4 float4
        #define uvec4 uint4
        #define fract frac
        @GLOBALS@
        struct Card {
            float4 corner : POSITION;
            float4 value : TEXCOORD0;
        };

        struct Varyings {
            float4 pos : SV_POSITION;
            float4 value : TEXCOORD0;
        };

        // From a place in a map, and a height that is nearest at 1.
        float4 in_map(float3 at) {
        #if UNITY_UV_STARTS_AT_TOP
            at.y = 1.0 - at.y;
        #endif
        #if UNITY_REVERSED_Z
            return float4(at.xy * 2.0 - 1.0, saturate(at.z), 1.0);
        #else
            return float4(at.xy * 2.0 - 1.0, lerp(1.0, UNITY_NEAR_CLIP_VALUE, saturate(at.z)), 1.0);
        #endif
        }
        ENDCG

        Pass
        {
            Name "Flakes"
            Tags { "LightMode" = "@UNLIT@" }
            Cull Off
            ZWrite Off
            Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex flake_vertex
            #pragma fragment flake_fragment
            float4 _flake_color;
            @FLAKES@
            Varyings flake_vertex(Card v) {
                float3 mirror = float3(-1.0, 1.0, 1.0);
                int flake = (int)v.value.x;
                float4 place = flake_place(flake, _WorldSpaceCameraPos.xyz * mirror, -UNITY_MATRIX_V[2].xyz * mirror, inkfrost_weather.zw, _Time.y);
                float4 seen = mul(UNITY_MATRIX_V, float4(place.xyz * mirror, 1.0));
                float2 size = flake_size(flake, mul(UNITY_MATRIX_P, seen).w * 2.0 / abs(UNITY_MATRIX_P[1].y * _ScreenParams.y));
                float opacity = place.w * size.y * inkfrost_open_at(inkfrost_shelter_place(place.xyz), float2(0.0, 0.0));
                Varyings o;
                o.value = float4(v.corner.xy, opacity, 0.0);
                o.pos = mul(UNITY_MATRIX_P, seen + float4(v.corner.xy * (opacity > 0.0 ? size.x : 0.0), 0.0, 0.0));
                return o;
            }

            float4 flake_fragment(Varyings i) : SV_Target {
                return float4(_flake_color.rgb, i.value.z * flake_cover(i.value.xy));
            }
            ENDCG
        }

        // No camera draws these two.
        Pass
        {
            Name "Heights"
            Tags { "LightMode" = "InkfrostHeights" }
            Cull Off

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex height_vertex
            #pragma fragment height_fragment
            Varyings height_vertex(Card v) {
                Varyings o;
                o.value = float4(inkfrost_shelter_place(mul(UNITY_MATRIX_M, v.corner).xyz * float3(-1.0, 1.0, 1.0)), 0.0);
                o.pos = in_map(o.value.xyz);
                return o;
            }

            float4 height_fragment(Varyings i) : SV_Target {
                return i.value.zzzz;
            }
            ENDCG
        }

        Pass
        {
            Name "Prints"
            Tags { "LightMode" = "InkfrostPrints" }
            Cull Off
            ZTest Always
            BlendOp Max
            Blend One One, One One

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex print_vertex
            #pragma fragment print_fragment
            // Now, and how long a print lasts.
            float4 inkfrost_trail_times;
            @PRINT@
            Varyings print_vertex(Card v) {
                float depth = smoothstep(0.0, 0.7, 1.0 - (inkfrost_trail_times.x - v.value.w) / inkfrost_trail_times.y);
                Varyings o;
                o.value = float4(v.corner.xy, depth, v.value.y - inkfrost_trail_window.w);
                o.pos = in_map(float3((v.value.xz + v.corner.xy * 0.17 - inkfrost_trail_window.xy) * inkfrost_trail_window.z + 0.5, 0.5));
                return o;
            }

            float4 print_fragment(Varyings i) : SV_Target {
                return float4(i.value.z * print_marks(length(i.value.xy)), i.value.w, 1.0) * step(length(i.value.xy), 1.0);
            }
            ENDCG
        }
    }
}
