target_sources(gradoku_static PRIVATE geometry.c grid.c names.c order.c transform.c)
