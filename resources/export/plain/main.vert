void main() {
    @VALUES@
    @GRAPH@
    gl_Position = host_clip_place;
}
