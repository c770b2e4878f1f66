// The Weather component sets these. Without one they are all 0.
float4 inkfrost_weather;
// 1, the line distance, and the number of heat sources.
float4 inkfrost_air;
float4 inkfrost_heat[16];
float4 inkfrost_shelter_axes[3];
// Toward where the snow comes from, and the size of a texel.
float4 inkfrost_shelter_fall;
float4 inkfrost_trail_window;
Texture2D<float> inkfrost_shelter;
Texture2D inkfrost_trails;

float3 inkfrost_shelter_place(float3 position) {
    float4 place = float4(position, 1.0);
    return float3(dot(inkfrost_shelter_axes[0], place), dot(inkfrost_shelter_axes[1], place), dot(inkfrost_shelter_axes[2], place));
}

float inkfrost_open_texel(float3 at, int2 texel) {
    return step(inkfrost_shelter.Load(int3(clamp(texel, 0, 1023), 0)), at.z);
}

float inkfrost_open_at(float3 at, float2 shift) {
    float2 place = at.xy * 1024.0 + shift - 0.5, within = frac(place);
    int2 corner = (int2)floor(place);
    float below = lerp(inkfrost_open_texel(at, corner), inkfrost_open_texel(at, corner + int2(1, 0)), within.x);
    float above = lerp(inkfrost_open_texel(at, corner + int2(0, 1)), inkfrost_open_texel(at, corner + int2(1, 1)), within.x);
    return all(at.xy == saturate(at.xy)) ? lerp(below, above, within.y) : 1.0;
}

