// three's own lights and shadow maps. An intensity of pi there is 1 here.

#include <inkfrost_lights>

// The first is the main light.
#define FIRST_DIRECTIONAL NUM_SUN_LIGHTS
#define FIRST_SPOT (FIRST_DIRECTIONAL + NUM_DIR_LIGHTS)
#define FIRST_POINT (FIRST_SPOT + NUM_SPOT_LIGHTS)
#define LIGHT_COUNT (FIRST_POINT + NUM_POINT_LIGHTS)
vec3 light_directions[LIGHT_COUNT + 1], light_colors[LIGHT_COUNT + 1];
float light_shadows[LIGHT_COUNT + 1];

uniform bool u_editor_falloff;
uniform float u_model_radius;

vec3 host_ambient(vec3 facing) {
    vec3 sum = ambientLightColor;
#if NUM_HEMI_LIGHTS > 0
    for (int i = 0; i < NUM_HEMI_LIGHTS; ++i) sum += getHemisphereLightIrradiance(hemisphereLights[i], mat3(viewMatrix) * facing);
#endif
    return host_own(sum * RECIPROCAL_PI);
}

void set_light(int slot, vec3 toward, vec3 tint, float strength) {
    light_directions[slot] = normalize(toward * mat3(viewMatrix));
    light_colors[slot] = host_own_light(tint) * (RECIPROCAL_PI * strength);
    light_shadows[slot] = 1.0;
}

float falloff(vec3 toward, float range, float decay) {
    if (u_editor_falloff && range > 0.0) return host_falloff(length(toward), range);
    return getDistanceAttenuation(length(toward), range, decay);
}

#ifdef USE_SHADOWMAP
#if NUM_DIR_LIGHT_SHADOWS > 0
uniform mat4 directionalShadowMatrix[NUM_DIR_LIGHT_SHADOWS];
#endif
#if NUM_SPOT_LIGHT_SHADOWS > 0
uniform mat4 spotLightMatrix[NUM_SPOT_LIGHT_COORDS];
#endif
#if NUM_POINT_LIGHT_SHADOWS > 0
uniform mat4 pointShadowMatrix[NUM_POINT_LIGHT_SHADOWS];
#endif

// In metres, at this point.
float shadow_texel(mat4 to_map, vec2 size, vec3 point) {
    return (to_map * vec4(point, 1.0)).w / (size.x * length(transpose(to_map)[0].xyz));
}

vec4 shadow_point(int slot, vec3 point, vec3 facing, float texel, float bias) {
    return vec4(host_shadow_point(point, facing, light_directions[slot], texel, u_model_radius, host_displaced) + facing * bias, 1.0);
}

#define SHADOW_SETTINGS(of) of.shadowMapSize, of.shadowIntensity, of.shadowBias, of.shadowRadius
#define FLAT_SHADOW(slot, map, to_map, of) getShadow(map, SHADOW_SETTINGS(of), to_map * shadow_point(slot, point, facing, shadow_texel(to_map, of.shadowMapSize, point), of.shadowNormalBias))

void find_shadows(vec3 point, vec3 facing) {
    float texel;
#if NUM_SUN_LIGHT_SHADOWS > 0
    vSunShadowWorldNormal = facing;
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i++) {
        texel = shadow_texel(sunShadowMatrix[UNROLLED_LOOP_INDEX * SUN_LIGHT_CASCADES], sunLightShadows[i].shadowMapSize, point);
        vSunShadowWorldPosition = vec4(shadow_point(UNROLLED_LOOP_INDEX, point, facing, texel, 0.0).xyz, -(viewMatrix * vec4(point, 1.0)).z);
        light_shadows[i] = getSunShadow(sunShadowMap[i], sunLightShadows[i], UNROLLED_LOOP_INDEX);
    }
    #pragma unroll_loop_end
#endif
#if NUM_DIR_LIGHT_SHADOWS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i++) {
        light_shadows[FIRST_DIRECTIONAL + UNROLLED_LOOP_INDEX] = FLAT_SHADOW(FIRST_DIRECTIONAL + UNROLLED_LOOP_INDEX, directionalShadowMap[i], directionalShadowMatrix[i], directionalLightShadows[i]);
    }
    #pragma unroll_loop_end
#endif
#if NUM_SPOT_LIGHT_SHADOWS > 0
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i++) {
        light_shadows[FIRST_SPOT + UNROLLED_LOOP_INDEX] = FLAT_SHADOW(FIRST_SPOT + UNROLLED_LOOP_INDEX, spotShadowMap[i], spotLightMatrix[i], spotLightShadows[i]);
    }
    #pragma unroll_loop_end
#endif
#if NUM_POINT_LIGHT_SHADOWS > 0 && !defined(SHADOWMAP_TYPE_VSM)
    vec4 from_lamp;
    #pragma unroll_loop_start
    for (int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i++) {
        texel = 2.0 * length((pointShadowMatrix[i] * vec4(point, 1.0)).xyz) / pointLightShadows[i].shadowMapSize.x;
        from_lamp = pointShadowMatrix[i] * shadow_point(FIRST_POINT + UNROLLED_LOOP_INDEX, point, facing, texel, pointLightShadows[i].shadowNormalBias);
        light_shadows[FIRST_POINT + UNROLLED_LOOP_INDEX] = getPointShadow(pointShadowMap[i], SHADOW_SETTINGS(pointLightShadows[i]), from_lamp, pointLightShadows[i].shadowCameraNear, pointLightShadows[i].shadowCameraFar);
    }
    #pragma unroll_loop_end
#endif
}
#endif

int host_find_lights(vec3 point, vec3 facing) {
    vec3 seen = (viewMatrix * vec4(point, 1.0)).xyz;
#if NUM_SUN_LIGHTS > 0
    for (int i = 0; i < NUM_SUN_LIGHTS; ++i) set_light(i, sunLights[i].direction, sunLights[i].color, 1.0);
#endif
#if NUM_DIR_LIGHTS > 0
    for (int i = 0; i < NUM_DIR_LIGHTS; ++i) set_light(FIRST_DIRECTIONAL + i, directionalLights[i].direction, directionalLights[i].color, 1.0);
#endif
#if NUM_SPOT_LIGHTS > 0
    for (int i = 0; i < NUM_SPOT_LIGHTS; ++i) {
        SpotLight spot = spotLights[i];
        vec3 toward = spot.position - seen;
        float cone = smoothstep(spot.coneCos, max(spot.penumbraCos, spot.coneCos + 1e-6), dot(normalize(toward), spot.direction));
        set_light(FIRST_SPOT + i, toward, spot.color, cone * falloff(toward, spot.distance, spot.decay));
    }
#endif
#if NUM_POINT_LIGHTS > 0
    for (int i = 0; i < NUM_POINT_LIGHTS; ++i) {
        PointLight lamp = pointLights[i];
        set_light(FIRST_POINT + i, lamp.position - seen, lamp.color, falloff(lamp.position - seen, lamp.distance, lamp.decay));
    }
#endif
#ifdef USE_SHADOWMAP
    if (receiveShadow) find_shadows(point, facing);
#endif
    return LIGHT_COUNT;
}
