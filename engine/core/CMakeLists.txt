target_sources(gradoku_static PRIVATE canonical.c geometry.c grid.c names.c order.c transform.c)
