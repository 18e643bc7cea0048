import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tables', '0007_notice_services'),
    ]

    operations = [
        migrations.CreateModel(
            name='Recovery',
            fields=[
                ('user', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='recovery', serialize=False, to=settings.AUTH_USER_MODEL)),
                ('digest', models.CharField(max_length=64, null=True, unique=True)),
                ('edition', models.PositiveIntegerField(default=0)),
            ],
        ),
    ]
