// Draws into a shadow map, which needs only depth.

void main() {}
